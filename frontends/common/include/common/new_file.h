/* Saving a text where there is no dialog to ask before a file is replaced. */
#ifndef COMMON_NEW_FILE_H
#define COMMON_NEW_FILE_H

/* Returns 0, or the number of the error: EEXIST if the name is taken. It leaves no half file. */
int write_new_file(const char *path, const char *text);

#endif
