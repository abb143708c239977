/* The real file system, for the commands. Paths are UTF-8. */
#ifndef NPCC_FILES_H
#define NPCC_FILES_H

#include "support/source.h"

file_reader disk_reader(void);

#endif
