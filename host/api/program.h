/* Starts and ends the one instance of the host, with the parts that every layer keeps in it. */
#ifndef HOST_API_PROGRAM_H
#define HOST_API_PROGRAM_H

#include "base/app.h"

/* Sets up what needs no settings. app_close() is safe either way. */
bool app_open(app *self, rk_problem *problem);

/* Reads the settings file (the user's own if `settings_path` is NULL), loads the plugins and checks
 * the settings against them. It leaves the problem's voice in the chosen language. */
bool app_configure(app *self, const char *settings_path, rk_problem *problem);

/* Runs the chosen front end until it ends. */
bool app_run_frontend(app *self, rk_problem *problem);

/* Is false, and has said why, if something is not safe in the store. */
bool app_close(app *self);

#endif
