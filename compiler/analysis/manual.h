/* The manual's page on errors and warnings, which the build embeds. */
#ifndef NPCC_MANUAL_H
#define NPCC_MANUAL_H

/* docs/diagnostics.md, with a closing NUL. Each code has a `###` heading. */
extern const unsigned char diagnostics_page[];

#endif
