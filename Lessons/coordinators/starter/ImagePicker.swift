import SwiftUI

struct ImagePicker: UIViewControllerRepresentable {
    // The two methods go here.
}
