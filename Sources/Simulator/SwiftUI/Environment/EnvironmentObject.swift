import DeviceProtocol

/// Reads the object of this type that a view above injected. Without one, its first use crashes.
@MainActor @preconcurrency @propertyWrapper
public struct EnvironmentObject<ObjectType: ObservableObject>: DynamicProperty {
    public typealias Wrapper = ObservedObject<ObjectType>.Wrapper

    nonisolated(unsafe) private var object: ObjectType?
    private weak var node: _ViewNode?

    nonisolated public init() {}

    /// A missing object goes unnoticed until it is touched.
    public var wrappedValue: ObjectType {
        object ?? MissingObject.crash(ObjectType.self, kind: "ObservableObject", in: node)
    }

    public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }
}

extension EnvironmentObject: InstalledProperty {
    mutating func install(at site: PropertySite) {
        node = site.node
        object = site.node.environment.lookUp(ObjectType.self)
        guard let object else { return }
        site.storage { ObjectSubscription(object, at: site) }.observe(object)
    }

    nonisolated func isSame(as other: Self) -> Bool { object === other.object }
}

enum MissingObject {
    static func crash<Object>(_ type: Object.Type, kind: String, in node: _ViewNode?) -> Object {
        let name: String = "\(type)"
        let key: ObjectIdentifier = ObjectIdentifier(type)
        Recorder.record(
            assumingMainActor {
                .objectMissing(controllers: UIApplication.shared.keyWindow?.rootViewController?.controllerReports ?? [])
            })
        Recorder.fail(
            assumingMainActor {
                .missingEnvironmentObject(
                    message: "No \(kind) of type \(name) found. "
                        + "A View.environmentObject(_:) for \(name) may be missing as an ancestor of this view.",
                    type: name, view: node.map { typeName($0.viewType) } ?? "", chain: reach(of: key, to: node))
            })
    }

    /// The screens underneath in a navigation stack are listed too: that is where a misplaced injection sits.
    @MainActor private static func reach(of key: ObjectIdentifier, to node: _ViewNode?) -> [EnvironmentReach] {
        let chain: [UIViewController] = node?.host?.controller?.chainFromWindow ?? []
        return chain.flatMap { controller in
            ((controller.parent as? UINavigationController)?.viewControllers.prefix { $0 !== controller } ?? []) + [
                controller
            ]
        }.map { controller in
            var hasObject: Bool = false
            Host.of(controller)?.root?.visit { hasObject = hasObject || $0.environment.entries[key] != nil }
            return EnvironmentReach(controller: controller.frameworkClassName, hasObject: hasObject)
        }
    }
}
