import Synchronization

/// Ctrl-C at a prompt, which stops the work in hand and not `learn` itself.
package enum Interruption {
    private static let flag: Atomic<Bool> = Atomic(false)

    package static var isRequested: Bool { flag.load(ordering: .relaxed) }

    /// Safe in a signal handler, once `take` has been called.
    package static func request() { flag.store(true, ordering: .relaxed) }

    /// Returns whether there was a request, and forgets it.
    @discardableResult
    package static func take() -> Bool { flag.exchange(false, ordering: .relaxed) }

    package static func check() throws(Failure) {
        if isRequested { throw .fault("Stopped.") }
    }
}
