package picture

import (
	"image"
	"math"
	"slices"
)

// halfOpaque is the alpha from which a pixel counts as shown.
const halfOpaque = 128

func isPale(pixels *image.NRGBA) bool {
	const paleFrom = 3 * 200
	var shown, dark int
	for pixel := range slices.Chunk(pixels.Pix, 4) {
		if pixel[3] < halfOpaque {
			continue
		}
		shown++
		if int(pixel[0])+int(pixel[1])+int(pixel[2]) < paleFrom {
			dark++
		}
	}
	return !pixels.Opaque() && dark < shown/20
}

func isRound(pixels *image.NRGBA) bool {
	size := pixels.Rect.Size()
	radius := float64(size.X) / 2
	if size.X != size.Y {
		return false
	}
	for i := range size.X * size.Y {
		distance := math.Hypot(float64(i%size.X)+0.5-radius, float64(i/size.X)+0.5-radius)
		if distance > radius+1 && pixels.Pix[4*i+3] >= halfOpaque {
			return false
		}
	}
	return true
}
