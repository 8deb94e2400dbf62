#include "agents/adapters/doom/kinds.h"
#include "agents/pilot/orders.h"
#include "fuzz.h"

/* An order a line. */
int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    hc_orders orders = {.game = &HC_DOOM_GAME};
    for (hc_span rest = {bytes, size}; rest.size;) {
        hc_span line = hc_take_line(&rest);
        char *text = memcpy(hc_allocate(line.size + 1, 1, NULL), line.start, line.size);
        hc_orders_give(&orders, text, 0, &(hc_error){0});
        hc_orders_evaluate(&orders, &(hc_decision){.report.weapons_held = (uint32_t)line.size});
        free(text);
    }
    return 0;
}
