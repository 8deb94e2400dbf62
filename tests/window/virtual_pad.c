/* Preloaded into the game, this plugs a virtual gamepad into its SDL. While the file that VIRTUAL_PAD
 * names exists, the pad is plugged in, and the file holds its state: four stick axes and a button mask. */
#define _GNU_SOURCE

#include <SDL.h>
#include <dlfcn.h>

typedef struct pad_state {
    int16_t axes[4];
    uint32_t buttons;
} pad_state;

static int find_virtual_pad(void) {
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickIsVirtual(index)) return index;
    return -1;
}

static void follow_file(void) {
    pad_state *state = SDL_LoadFile(SDL_getenv("VIRTUAL_PAD"), NULL);
    int index = find_virtual_pad();
    if (!state) {
        if (index >= 0) SDL_JoystickDetachVirtual(index);
        return;
    }
    if (index < 0)
        index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    /* NULL until the game opens the pad. */
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    for (int axis = 0; pad && axis < 4; axis++) SDL_JoystickSetVirtualAxis(pad, axis, state->axes[axis]);
    for (int button = 0; pad && button < SDL_CONTROLLER_BUTTON_MAX; button++)
        SDL_JoystickSetVirtualButton(pad, button, state->buttons >> button & 1);
    SDL_free(state);
}

int SDL_PollEvent(SDL_Event *event) {
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER)) follow_file();
    int (*poll)(SDL_Event *) = dlsym(RTLD_NEXT, "SDL_PollEvent");
    return poll(event);
}
