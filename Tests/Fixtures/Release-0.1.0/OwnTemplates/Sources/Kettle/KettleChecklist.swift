// swift-format-ignore-file
// Property of the kettle team.

/// What the checklists of all roles share. Conform to a role's checklist, or to several, and not to this.
public protocol KettleChecklist {}

// A MAY needs no answer, so each has a default.
extension KettleChecklist {
    public var serverWhistle: KettleAnswer { .unanswered }
}
