// swift-format-ignore-file
// Property of the kettle team.

/// An answer to each requirement on the server role, and to each that the document assigns to no role.
///
/// No MUST or SHOULD has a default, so a version of the document that adds one stops the build until it is answered.
public protocol KettleServerChecklist: KettleChecklist {
    // MARK: 1 Boiling

    /// The server MUST stop heating at the boiling point.
    ///
    /// Section 1, Boiling
    var serverStopHeatingAtBoilingPoint: KettleAnswer { get }

    /// The server MUST stop heating at the boiling point. It MAY whistle.
    ///
    /// Section 1, Boiling
    var serverWhistle: KettleAnswer { get }

    // MARK: 2 Requests

    /// If the volume is over the limit, the server MUST reject the request.
    ///
    /// Section 2, Requests
    var serverRejectRequest: KettleAnswer { get }

    /// If the volume is over the limit, the server MUST reject the request. Otherwise, it SHOULD start at once.
    ///
    /// Section 2, Requests
    var serverStart: KettleAnswer { get }

    // MARK: 3 Cleaning

    /// The server SHOULD report scale.
    ///
    /// Section 3, Cleaning
    var serverReportScale: KettleAnswer { get }

    /// The server MUST check the date.
    ///
    /// Section 3, Cleaning
    var serverCheckDate: KettleAnswer { get }
}

extension KettleServerChecklist {
    /// Every answer. For a type that conforms to several checklists, use `KettleReport(server:)`.
    public var report: KettleReport { KettleReport(server: self) }

    /// What the answers add up to.
    public var verdict: KettleReport.Verdict { report.verdict }

    /// The requirements that stand in the way of complying.
    public var openRequirements: [KettleRequirement] { report.openRequirements }
}

extension KettleReport {
    /// Collects the answers of a checklist for the server role.
    public init(server checklist: some KettleServerChecklist) {
        self.init(entries: [
            Entry(.serverStopHeatingAtBoilingPoint, checklist.serverStopHeatingAtBoilingPoint),
            Entry(.serverWhistle, checklist.serverWhistle),
            Entry(.serverRejectRequest, checklist.serverRejectRequest),
            Entry(.serverStart, checklist.serverStart),
            Entry(.serverReportScale, checklist.serverReportScale),
            Entry(.serverCheckDate, checklist.serverCheckDate),
        ])
    }
}
