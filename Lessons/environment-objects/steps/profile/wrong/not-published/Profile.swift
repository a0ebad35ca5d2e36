import Combine

class Profile: ObservableObject {
    var name = "Guest"
}
