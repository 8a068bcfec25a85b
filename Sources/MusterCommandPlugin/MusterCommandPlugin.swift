import Foundation
import PackagePlugin

/// `swift package muster …`: runs muster in the package's root folder.
@main
struct MusterCommandPlugin: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {
        let process = Process()
        process.executableURL = try context.tool(named: "muster").url
        process.arguments = arguments
        process.currentDirectoryURL = context.package.directoryURL
        try process.run()
        process.waitUntilExit()
        // SwiftPM turns every failure of a plugin into exit status 1.
        if process.terminationStatus != 0 { Diagnostics.error("muster ended with status \(process.terminationStatus)") }
    }
}
