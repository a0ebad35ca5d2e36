import SwiftUI

// NavigationControllerView goes here.
