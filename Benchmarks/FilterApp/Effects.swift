import CoreImage
import UIKit

enum Effect: String, CaseIterable, Identifiable {
    case sepia
    case blur
    case crystals
    case edges
    case pixels
    case sharpen
    case vignette

    var id: String { rawValue }

    var title: String {
        switch self {
        case .sepia: return "Sepia"
        case .blur: return "Blur"
        case .crystals: return "Crystals"
        case .edges: return "Edges"
        case .pixels: return "Pixels"
        case .sharpen: return "Sharpen"
        case .vignette: return "Vignette"
        }
    }

    func makeFilter() -> CIFilter {
        switch self {
        case .sepia: return CIFilter.sepiaTone()
        case .blur: return CIFilter.gaussianBlur()
        case .crystals: return CIFilter.crystallize()
        case .edges: return CIFilter.edges()
        case .pixels: return CIFilter.pixellate()
        case .sharpen: return CIFilter.unsharpMask()
        case .vignette: return CIFilter.vignette()
        }
    }
}

struct Renderer {
    private let context = CIContext()

    func render(_ image: UIImage, with effect: Effect, strength: Double) -> UIImage? {
        guard let input = CIImage(image: image) else { return nil }

        let filter = effect.makeFilter()
        filter.setValue(input, forKey: kCIInputImageKey)

        let ranges = [
            kCIInputIntensityKey: 1.0,
            kCIInputRadiusKey: 50.0,
            kCIInputScaleKey: 20.0,
        ]
        for (key, range) in ranges where filter.inputKeys.contains(key) {
            filter.setValue(strength * range, forKey: key)
        }

        guard let output = filter.outputImage else { return nil }
        guard let rendered = context.createCGImage(output, from: input.extent) else { return nil }
        return UIImage(cgImage: rendered, scale: image.scale, orientation: image.imageOrientation)
    }
}
