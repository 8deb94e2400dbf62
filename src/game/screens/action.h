/* What a screen can ask for. An action is plain data, so it can wait behind a question. apply.c carries out
 * every one of them, and confirm.c says which need the player's yes. */
#ifndef HC_GAME_SCREENS_ACTION_H
#define HC_GAME_SCREENS_ACTION_H

#include "game/campaign/campaign.h"
#include "game/ui/menu.h"

/* A comment says what `argument` holds, unless it names another field of hc_screen_action. */
typedef enum hc_screen_action_kind {
    HC_DO_NOTHING,
    HC_DO_PASS,   /* from a screen that leaves an input to the menu */
    HC_DO_PICK,   /* on a row: its screen's `pick` says what it does */
    HC_DO_SOUND,  /* an hc_ui_sound, for a change within the screen */
    HC_DO_REFUSE, /* `text` says why */

    HC_DO_SHOW,  /* an hc_screen of the same run, silently */
    HC_DO_GO_TO, /* an hc_screen. One that is outside any run leaves the run */
    HC_DO_GO_BACK,
    HC_DO_ANSWER, /* yes or no */
    HC_DO_QUIT,
    HC_DO_CLOSE_FOR_LEVEL, /* so that the host can open another */

    HC_DO_PLAY,       /* the title's level */
    HC_DO_STEP_LEVEL, /* `pick` */
    HC_DO_PLAY_SHIP,  /* `text` is its name */
    HC_DO_PLAY_FLOOR, /* its number */
    HC_DO_NEXT_FLOOR,
    HC_DO_NEW_MADE_GAME,   /* the difficulty */
    HC_DO_PLAY_MADE_LEVEL, /* its index */
    HC_DO_NEXT_MADE_LEVEL,
    HC_DO_TAKE_JOB, /* `job`, and its place on the board */
    HC_DO_RESTART,
    HC_DO_ABANDON,
    HC_DO_SAVE_AND_QUIT,
    HC_DO_RESUME, /* a slot */
    HC_DO_SAVE_RECORDING,

    HC_DO_USE_GEAR, /* an hc_gear, for both */
    HC_DO_DROP_GEAR,
    HC_DO_OPEN_FULL_MAP,
    HC_DO_OPEN_BELIEF_VIEW,
    HC_DO_TOGGLE_PILOT,
    HC_DO_ORDER_PILOT, /* `text` */
    HC_DO_STEP_PILOT_STYLE,
    HC_DO_TOGGLE_HANDICAP,
    HC_DO_HOLD_ENEMIES,

    HC_DO_CHANGE_SETTING, /* an hc_setting, and `pick` */
    HC_DO_BIND_KEY,       /* the key, for the action that waits for one */
    HC_DO_RESET_KEYS,

    HC_DO_BUY, /* the shop's offer, for both */
    HC_DO_SELL,
    HC_DO_SKIP_TRAINING,
    HC_DO_EXPORT_CAREER,
    HC_DO_RESTORE_CAREER,
    HC_DO_REPLACE_CAREER, /* with the incoming one */

    HC_DO_HOST,        /* whether beyond loopback */
    HC_DO_JOIN,        /* the session's address, with `text` as the join code if there is any */
    HC_DO_SET_ADDRESS, /* `text`, for both */
    HC_DO_SET_NAME,
    HC_DO_TOGGLE_READY,
    HC_DO_GO_ON,       /* in a made game: to the story of the level on offer, or else to being ready */
    HC_DO_STEP_CHOICE, /* `pick`, for these four */
    HC_DO_STEP_GAME_LEVEL,
    HC_DO_STEP_DIFFICULTY,
    HC_DO_STEP_PILOTS,
    HC_DO_COPY_LINK,
    HC_DO_LEAVE_CREW,
} hc_screen_action_kind;

typedef struct hc_screen_action {
    hc_screen_action_kind kind;
    int argument;
    hc_pick pick;
    /* These are borrowed, so no action that uses them may be one that is asked about. */
    const char *text;
    const hc_job *job;
} hc_screen_action;

static inline hc_screen_action hc_do(hc_screen_action_kind kind, int argument) {
    return (hc_screen_action){kind, .argument = argument};
}

static inline hc_screen_action hc_do_with_text(hc_screen_action_kind kind, const char *text) {
    return (hc_screen_action){kind, .text = text};
}

#endif
