import Combine

class Profile: ObservableObject {
    @Published var name = "Guest"
}
