/* Reads URF or PWG Raster from standard input with CUPS's own reader. It prints a line about each page, and saves the
   page as N.grey, with one byte for each pixel and white as 255. */

#include <cups/raster.h>
#include <stdio.h>
#include <stdlib.h>

static int grey(const cups_page_header2_t *page, const unsigned char *line, unsigned x) {
  int level = line[x * page->cupsBitsPerPixel / 8];
  if (page->cupsBitsPerPixel == 1) {
    level = (level >> (7 - x % 8) & 1) * 255;
  } else if (page->cupsBitsPerPixel == 24) {
    level = (30 * level + 59 * line[x * 3 + 1] + 11 * line[x * 3 + 2]) / 100;
  }
  return page->cupsColorSpace == CUPS_CSPACE_K ? 255 - level : level;
}

int main(void) {
  cups_raster_t *raster = cupsRasterOpen(0, CUPS_RASTER_READ);
  cups_page_header2_t page;
  for (int number = 0; cupsRasterReadHeader2(raster, &page); number++) {
    printf("%u %u %ux%u space %d bits %u duplex %d tumble %d across %d along %d\n", page.cupsWidth, page.cupsHeight,
           page.HWResolution[0], page.HWResolution[1], page.cupsColorSpace, page.cupsBitsPerPixel, page.Duplex,
           page.Tumble, (int)page.cupsInteger[CUPS_RASTER_PWG_CrossFeedTransform],
           (int)page.cupsInteger[CUPS_RASTER_PWG_FeedTransform]);
    char name[32];
    snprintf(name, sizeof name, "%d.grey", number);
    FILE *out = fopen(name, "wb");
    unsigned char *line = malloc(page.cupsBytesPerLine);
    for (unsigned y = 0; y < page.cupsHeight; y++) {
      if (cupsRasterReadPixels(raster, line, page.cupsBytesPerLine) != page.cupsBytesPerLine) {
        return 1;
      }
      for (unsigned x = 0; x < page.cupsWidth; x++) {
        putc(grey(&page, line, x), out);
      }
    }
    free(line);
    fclose(out);
  }
  return 0;
}
