// swift-tools-version: 6.2
// muster wrote this file once, and it is yours now: add your implementation and test helpers as targets.

import PackageDescription

let package = Package(
    name: "Kettle",
    products: [
        .library(name: "Kettle", targets: ["Kettle"])
    ],
    targets: [
        .target(name: "Kettle"),
        .testTarget(name: "KettleTests", dependencies: ["Kettle"]),
    ]
)
