//! The small copy of a photograph, and the square of it that a tile shows.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use moxcms::{ColorProfile, DataColorSpace, Layout};
use serde::{Deserialize, Serialize};

use crate::Fault;

/// The copy's longer side: enough to crop one face out of a group.
const SIDE: u32 = 720;

/// Transparent pictures are kept as PNG, which takes more room.
const TRANSPARENT_SIDE: u32 = 320;

const JPEG_QUALITY: u8 = 82;

/// What decoding one picture may take.
const MAX_DECODING_BYTES: u64 = 256 << 20;

/// What follows `ftyp` at the start of a HEIC or HEIF file.
const HEIF_BRANDS: [&[u8]; 6] = [b"heic", b"heix", b"hevc", b"heim", b"mif1", b"msf1"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
pub struct Picture {
    pub name: String,
    /// A `data:` address.
    pub data: String,
    pub width: u32,
    pub height: u32,
    pub crop: Crop,
}

/// A square, in the copy's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
pub struct Crop {
    pub x: u32,
    pub y: u32,
    pub size: u32,
}

impl Picture {
    pub const MAX_BYTES: usize = 64 << 20;
    pub const MAX_MEGAPIXELS: u32 = 64;

    /// The endings of the files in a folder that are tried. What a file is, its bytes say.
    pub const ENDINGS: [&str; 7] = ["jpg", "jpeg", "jfif", "png", "webp", "heic", "heif"];

    /// Whether `head` is the start of a picture, of a kind that can be read or not.
    pub fn is_meant(head: &[u8]) -> bool {
        // The other kinds have signatures that a text may begin with, such as "BM" and "P1".
        use ImageFormat::{Avif, Jpeg, Png, Tiff, WebP};
        matches!(image::guess_format(head), Ok(Jpeg | Png | WebP | Tiff | Avif))
            || head.starts_with(b"GIF8")
    }

    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Fault> {
        let small = shrink(bytes)?;
        let (mut file, is_transparent) = (Cursor::new(Vec::new()), is_transparent(&small));
        let small = if is_transparent { fit(small, TRANSPARENT_SIDE) } else { small };
        let (kind, written) = if is_transparent {
            ("png", small.to_rgba8().write_to(&mut file, ImageFormat::Png))
        } else {
            let mut encoder = JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY);
            ("jpeg", encoder.encode_image(&small.to_rgb8()))
        };
        written.map_err(fault)?;
        let (width, height) = (small.width(), small.height());
        let size = width.min(height);
        Ok(Self {
            name: crate::name(name),
            data: format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(file.into_inner())),
            width,
            height,
            // In an upright photograph, faces are above the middle.
            crop: Crop { x: (width - size) / 2, y: (height - size) / 3, size },
        })
    }

    /// Tells it from the others in its album, wherever it stands there. Saved games hold these.
    pub fn key(&self) -> u32 {
        crc32fast::hash(self.data.as_bytes())
    }

    /// Takes the nearest square that lies within the picture.
    pub(crate) fn set_crop(&mut self, Crop { x, y, size }: Crop) {
        let size = size.max(1).min(self.width).min(self.height);
        self.crop = Crop { x: x.min(self.width - size), y: y.min(self.height - size), size };
    }

    pub(crate) fn is_sound(&self) -> bool {
        let prefixes = ["data:image/jpeg;base64,", "data:image/png;base64,"];
        let size = prefixes.iter().find_map(|prefix| {
            let bytes = BASE64_STANDARD.decode(self.data.strip_prefix(prefix)?).ok()?;
            ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?.into_dimensions().ok()
        });
        let mut cropped = self.clone();
        cropped.set_crop(self.crop);
        size == Some((self.width, self.height))
            && self.width.max(self.height) <= SIDE
            && cropped == *self
    }
}

/// Upright, in sRGB, and no larger than [`SIDE`]. The full size is in memory once, and not for long.
fn shrink(bytes: &[u8]) -> Result<DynamicImage, Fault> {
    if bytes.get(4..8) == Some(b"ftyp") && HEIF_BRANDS.iter().any(|it| bytes[8..].starts_with(it)) {
        return Err(Fault::Heic);
    }
    if bytes.len() > Picture::MAX_BYTES {
        return Err(Fault::PictureTooLarge);
    }
    let format = image::guess_format(bytes).map_err(fault)?;
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(fault)?;
    let (width, height) = decoder.dimensions();
    let most = u64::from(Picture::MAX_MEGAPIXELS) << 20;
    let pixels = u64::from(width) * u64::from(height);
    if pixels > most {
        return Err(Fault::PictureTooLarge);
    }
    // What the decoder holds for each pixel, beside the picture itself.
    let scratch_bytes = match format {
        ImageFormat::Jpeg => 2 * inspect_jpeg(bytes)?,
        ImageFormat::WebP => 4,
        _ => 0,
    };
    if decoder.total_bytes() + pixels * scratch_bytes > MAX_DECODING_BYTES {
        return Err(Fault::PictureTooHeavy);
    }
    let orientation = decoder.orientation().map_err(fault)?;
    let profile = decoder.icc_profile().unwrap_or_default();
    let mut small = fit(DynamicImage::from_decoder(decoder).map_err(fault)?, SIDE);
    small.apply_orientation(orientation);
    Ok(profile.and_then(|profile| in_srgb(&small, &profile)).unwrap_or(small))
}

/// The copy carries no colour profile, so it must be in the colours that are then assumed. `None` for
/// a profile that is damaged, or is for ink or grey.
fn in_srgb(image: &DynamicImage, profile: &[u8]) -> Option<DynamicImage> {
    let (profile, srgb) = (ColorProfile::new_from_slice(profile).ok()?, ColorProfile::new_srgb());
    (profile.color_space == DataColorSpace::Rgb).then_some(())?;
    let transform =
        profile.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, <_>::default());
    let before = image.to_rgba8();
    let mut after = before.clone();
    transform.ok()?.transform(&before, &mut after).ok()?;
    Some(after.into())
}

fn fit(image: DynamicImage, side: u32) -> DynamicImage {
    if image.width().max(image.height()) > side { image.thumbnail(side, side) } else { image }
}

fn is_transparent(image: &DynamicImage) -> bool {
    image.has_alpha() && image.to_rgba8().pixels().any(|pixel| pixel[3] < u8::MAX)
}

/// Tells how many channels must be held whole while decoding: all, if the picture comes in several
/// scans, as a progressive one does. One that is cut short is refused, since the decoder would paint
/// the rest grey and report nothing.
fn inspect_jpeg(jpeg: &[u8]) -> Result<u64, Fault> {
    const FRAMES: [u8; 3] = [0xc0, 0xc1, 0xc2];
    const START_OF_SCAN: u8 = 0xda;
    let (mut rest, mut channels, mut is_progressive) = (&jpeg[2..], 0, false);
    // Segments are stepped over, since a thumbnail in one has a frame and an end of its own.
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        if FRAMES.contains(&marker) {
            (channels, is_progressive) = (rest.get(9).copied().unwrap_or(4), marker == FRAMES[2]);
        }
        let length =
            if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    if !rest.windows(2).any(|two| two == [0xff, 0xd9]) {
        return Err(Fault::PictureDamaged);
    }
    let is_one_scan = !is_progressive && rest.get(4) == Some(&channels);
    Ok(if is_one_scan { 0 } else { channels.max(1).into() })
}

fn fault(error: ImageError) -> Fault {
    match error {
        ImageError::Unsupported(_) => Fault::NotAPicture,
        ImageError::Limits(_) => Fault::PictureTooLarge,
        _ => Fault::PictureDamaged,
    }
}
