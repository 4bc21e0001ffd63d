//! What can be wrong with a request's body, or with the server's own address.

use mazepress_base::message::Quoted;

const ONE_FILE: &str = "Send one file, as with curl -F file=@class.csv, or send its bytes as the whole body.";

mazepress_base::errors! {
    pub(super) enum ServerError {
        BodyBroken { cause: String } = BadFile,
            "the body cannot be read: {cause}", "Send it again." => "send-again";
        DamagedForm = BadFile, "the form cannot be read", "{ONE_FILE}" => "send-again";
        TooManyFields { most: usize } = OverLimit,
            "there are more than the limit of {most} fields", "{ONE_FILE}" => "list-too-long";
        SeveralFiles = BadFile, "the form holds more than one file", "{ONE_FILE}";
        NoFile = BadFile, "the form holds no file", "{ONE_FILE}";
        NotAnAddress { text: Quoted } = Invalid,
            "{text} is not an address to listen on", "Give a host and a port, such as 127.0.0.1:8080.";
    }
}

mazepress_base::phrases! {
    pub(super) enum ServerPhrase {
        ChooseAnotherAddress, "Choose another address with --bind.";
    }
}
