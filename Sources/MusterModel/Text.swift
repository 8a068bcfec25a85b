// Every stage works on bytes and words, so whoever imports the model has them too.
@_exported import MusterText
