import Photos
import UIKit

enum AlbumError: LocalizedError {
    case notAllowed
    case unknown

    var errorDescription: String? {
        switch self {
        case .notAllowed: return "Allow access to your photos in Settings."
        case .unknown: return "Something went wrong."
        }
    }
}

final class AlbumSaver {
    var onSuccess: (() -> Void)?
    var onFailure: ((Error) -> Void)?

    func save(_ image: UIImage) {
        PHPhotoLibrary.requestAuthorization(for: .addOnly) { status in
            guard status == .authorized || status == .limited else {
                self.finish(with: AlbumError.notAllowed)
                return
            }
            self.write(image)
        }
    }

    private func write(_ image: UIImage) {
        PHPhotoLibrary.shared().performChanges {
            _ = PHAssetChangeRequest.creationRequestForAsset(from: image)
        } completionHandler: { isSaved, error in
            if isSaved {
                self.finish(with: nil)
            } else {
                self.finish(with: error ?? AlbumError.unknown)
            }
        }
    }

    private func finish(with error: Error?) {
        DispatchQueue.main.async {
            if let error {
                self.onFailure?(error)
            } else {
                self.onSuccess?()
            }
        }
    }
}
