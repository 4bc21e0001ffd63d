//! What can be wrong with a picture or a mask.

use mazepress_base::message::Quoted;

mazepress_base::errors! {
    pub(crate) enum PictureError {
        MaskTooLarge = OverLimit,
            "the mask has more than the limit of 4,000,000 marks",
            "Use one of at most 2000x2000." => "picture-too-large";
        NotAMark { line: usize, column: usize, text: Quoted } = Invalid,
            "line {line}, column {column}: {text} is not # or .",
            "Write # for each cell of the maze, and . for the rest." => "not-a-picture";
        EmptyMask = Invalid, "the mask is empty", "Write # for each cell of the maze." => "not-a-picture";
        OtherFormat { name: String } = BadFile,
            "{name} pictures cannot be read", "Save it as PNG or JPEG." => "not-a-picture";
        KnownFormat { name: String, advice: String } = BadFile,
            "{name} pictures cannot be read", "{advice}" => "not-a-picture";
        Damaged { cause: String } = BadFile,
            "the picture is damaged: {cause}", "Save it again as PNG or JPEG." => "picture-damaged";
        TooManyPixels { width: u32, height: u32 } = OverLimit,
            "a picture of {width}x{height} is over the limit of 40 megapixels at 8 bits a channel",
            "Scale it down: 1000 pixels a side is plenty." => "picture-too-large";
        Blank = Invalid,
            "the picture is blank", "Use one that shows a shape on a plain or clear background." => "no-shape";
        NoShape = Invalid,
            "the picture has no shape that a maze would fit in",
            "Use a bold shape on a plain or clear background, or trace it another way." => "no-shape";
        NoBackground [trace] = Invalid,
            "the picture has no plain background to tell its shape from",
            "Use clip art, a drawing, or a photo of one thing on plain paper with room all round it. Crop off \
             any desk. Or set {trace} to dark or light, to make those parts the maze." => "no-background";
        SvgTooLarge { excess: String } = OverLimit,
            "the SVG has too {excess}", "Export it as PNG: 1000 pixels a side is plenty." => "picture-too-large";
        SvgDamaged { cause: Quoted } = BadFile,
            "the SVG is damaged: {cause}", "Save it again, or export it as PNG." => "picture-damaged";
        OnlyText = Invalid,
            "the SVG has only text, which is not drawn",
            "Convert the text to paths, or export the picture as PNG." => "picture-incomplete";
        OnlyALink = Invalid,
            "the SVG only links to another file, which is never loaded",
            "Embed the picture in the SVG, or use that picture itself." => "picture-incomplete";
        NoDarkShape = Invalid,
            "the picture has no dark shape in it",
            "Use a solid dark shape on a light or clear background." => "no-shape";
    }
}
