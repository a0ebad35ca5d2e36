import Combine

class Profile {
    var name = "Guest"
}
