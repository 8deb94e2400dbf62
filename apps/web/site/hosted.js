/** Whether a co-op host serves this page. One that does sends its own file in place of this. */
export const HOSTED = false;
