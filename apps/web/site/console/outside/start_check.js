/** Says why the console cannot start. It is not a module, since browsers load none from a file:// address. */

{
  const FROM_DISK =
    "A browser does not run the console from a file on the disk. Serve this folder, and open the address that is printed:\n" +
    "python -m hullcast.serving FOLDER\nAny other static host will also do.";
  const BROKEN = "Some of the console's files are missing or of another version. Copy or install it again, then reload.";

  /** @param {string} message */
  const refuse = (message) => {
    const notice = Object.assign(document.createElement("p"), { id: "cannot-start", role: "alert", textContent: message });
    document.body.replaceChildren(...document.querySelectorAll("h1"), notice);
  };

  /** Modules have run by then. */
  addEventListener("load", () => {
    if (!document.body.dataset.started) refuse(location.protocol === "file:" ? FROM_DISK : BROKEN);
  });
}
