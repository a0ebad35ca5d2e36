import Project

extension Project {
    /// The types in which a learner writes methods that the frameworks call, the likeliest first.
    package var frameworkFacingTypes: [Declaration] { coordinators + representables }
}
