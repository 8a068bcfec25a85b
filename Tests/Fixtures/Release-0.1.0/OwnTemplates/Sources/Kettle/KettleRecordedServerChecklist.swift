// swift-format-ignore-file
// Property of the kettle team.

/// The answers in muster.answers.json for the server role. Change them with `muster assess`.
public struct KettleRecordedServerChecklist: KettleServerChecklist, Sendable {
    public init() {}

    // MARK: 1 Boiling

    public var serverStopHeatingAtBoilingPoint: KettleAnswer { .unanswered }

    public var serverWhistle: KettleAnswer { .unanswered }

    // MARK: 2 Requests

    public var serverRejectRequest: KettleAnswer { .unanswered }

    public var serverStart: KettleAnswer { .supported }

    // MARK: 3 Cleaning

    public var serverReportScale: KettleAnswer { .unanswered }

    public var serverCheckDate: KettleAnswer { .unanswered }
}
