// swift-format-ignore-file
// Property of the kettle team.

// MARK: - 1 Boiling

extension KettleRequirement {
    /// The server MUST stop heating at the boiling point.
    ///
    /// Section 1, Boiling
    public static let serverStopHeatingAtBoilingPoint = Self(
        id: "server-stop-heating-at-boiling-point",
        section: "1",
        keyword: "MUST",
        level: .must,
        roles: [.server],
        sentence: "The server MUST stop heating at the boiling point."
    )

    /// The server MUST stop heating at the boiling point. It MAY whistle.
    ///
    /// Section 1, Boiling
    public static let serverWhistle = Self(
        id: "server-whistle",
        section: "1",
        keyword: "MAY",
        level: .may,
        roles: [.server],
        context: "The server MUST stop heating at the boiling point.",
        sentence: "It MAY whistle."
    )
}

// MARK: - 2 Requests

extension KettleRequirement {
    /// If the volume is over the limit, the server MUST reject the request.
    ///
    /// Section 2, Requests
    public static let serverRejectRequest = Self(
        id: "server-reject-request",
        section: "2",
        keyword: "MUST",
        level: .must,
        roles: [.server],
        sentence: "If the volume is over the limit, the server MUST reject the request."
    )

    /// If the volume is over the limit, the server MUST reject the request. Otherwise, it SHOULD start at once.
    ///
    /// Section 2, Requests
    public static let serverStart = Self(
        id: "server-start",
        section: "2",
        keyword: "SHOULD",
        level: .should,
        roles: [.server],
        context: "If the volume is over the limit, the server MUST reject the request.",
        sentence: "Otherwise, it SHOULD start at once."
    )
}

// MARK: - 3 Cleaning

extension KettleRequirement {
    /// The server SHOULD report scale.
    ///
    /// Section 3, Cleaning
    public static let serverReportScale = Self(
        id: "server-report-scale",
        section: "3",
        keyword: "SHOULD",
        level: .should,
        roles: [.server],
        sentence: "The server SHOULD report scale."
    )

    /// The server MUST check the date.
    ///
    /// Section 3, Cleaning
    public static let serverCheckDate = Self(
        id: "server-check-date",
        section: "3",
        keyword: "MUST",
        level: .must,
        roles: [.server],
        sentence: "The server MUST check the date."
    )
}

// MARK: - All requirements

extension KettleRequirement: CaseIterable {
    /// Every requirement, in the document's order.
    public static let allCases: [Self] = [
        .serverStopHeatingAtBoilingPoint,
        .serverWhistle,
        .serverRejectRequest,
        .serverStart,
        .serverReportScale,
        .serverCheckDate,
    ]
}
