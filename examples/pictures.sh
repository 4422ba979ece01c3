#!/usr/bin/env bash
# Remakes the examples' pictures, the banner and the contact sheet in docs/images/.
# It needs ImageMagick, and the project built in build/.
set -euo pipefail
cd "$(dirname "$0")/.."
work=build/pictures
images=docs/images
size=1280x720
shaders=(static cells grain cube stars rain leaves)

cmake -S examples/terrain -B build/examples/terrain
cmake --build build/examples/terrain
mkdir -p "$work"
build/examples/terrain/terrain "$size" "$work/terrain.png"
build/example-objects "$size" "$work/objects.png"
for name in "${shaders[@]}"; do
    build/example-draw "examples/$name.comp" "$size" "$work/$name.png"
done
build/twinoise sheet -o "$work/sheet.png"

for name in "${shaders[@]}" terrain objects; do
    convert "$work/$name.png" -resize 800x450 -quality 85 "$images/$name.jpg"
done
convert "$work/sheet.png" +dither -colors 255 -strip "PNG8:$images/sheet.png"
convert "$work/terrain.png" -resize x400 \
    \( "$work"/{stars,leaves,cells}.png -resize x400 -gravity center -crop 296x400+0+0 +repage \) \
    +append -quality 88 "$images/banner.jpg"
