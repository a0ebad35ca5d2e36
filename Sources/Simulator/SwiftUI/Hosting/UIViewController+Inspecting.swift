package import DeviceProtocol

extension UIViewController {
    /// What this controller holds, with its children and what it presents.
    package func inspect() -> Inspection {
        var inspection: Inspection = Inspection()
        inspect(into: &inspection, depth: 0, front: chainToFront.last)
        return inspection
    }

    private func inspect(into inspection: inout Inspection, depth: Int, front: UIViewController?) {
        var report: ControllerReport = ControllerReport(
            className: frameworkClassName, depth: depth, isPresented: presentation != nil)
        report.isFront = self === front
        if let root = Host.of(self)?.root {
            var objects: [ControllerReport.Object] = root.childEnvironment.entries.values
                .compactMap { $0.report(isInjectedHere: false) }.sorted { $0.type < $1.type }
            root.visit { node in
                if node.isOfTheApp {
                    report.view = report.view ?? typeName(node.viewType)
                    inspection.bindings += node.properties.bindings
                }
                inspection.states += node.properties.reports
                guard let type = node.injectedType else { return }
                inspection.injections.append(typeName(type))
                let entry: EnvironmentValues.Entry? = node.childEnvironment.entries[ObjectIdentifier(type)]
                if let object = entry?.report(isInjectedHere: true) { objects.append(object) }
            }
            report.objects = objects
        }
        inspection.controllers.append(report)
        for controller in children + [presented?.controller].compactMap(\.self) {
            controller.inspect(into: &inspection, depth: depth + 1, front: front)
        }
    }
}

extension _ViewNode {
    fileprivate var isOfTheApp: Bool { _typeName(viewType).hasPrefix(DeviceConstants.moduleName + ".") }
}

extension EnvironmentValues.Entry {
    fileprivate func report(isInjectedHere: Bool) -> ControllerReport.Object? {
        guard value is any ObservableObject || value is any Observable else { return nil }
        let object: AnyObject = value as AnyObject
        guard _typeName(type(of: object)).hasPrefix(DeviceConstants.moduleName + ".") else { return nil }
        return ControllerReport.Object(
            type: typeName(type(of: object)), address: Int(bitPattern: ObjectIdentifier(object)),
            isInjectedHere: isInjectedHere)
    }
}
