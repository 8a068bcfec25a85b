internal import CLibXML2

enum LibXML2 {
    /// Starts the library once, whichever thread and whichever reader needs it first.
    static let isReady: Bool = {
        xmlInitParser()
        return true
    }()
}
