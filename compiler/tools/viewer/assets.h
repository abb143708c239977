/* The files of page/, which the build embeds. Each ends with a NUL. */
#ifndef NPCC_VIEWER_ASSETS_H
#define NPCC_VIEWER_ASSETS_H

extern const unsigned char viewer_html[];
extern const unsigned char viewer_style[];
extern const unsigned char viewer_script[];

#endif
