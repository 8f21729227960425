//! From a camera's file to a tile's picture.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use llk_workshop::{Album, Crop, Fault, Picture};

/// Red on the left, and blue on the right.
fn photo(format: ImageFormat) -> Vec<u8> {
    let pixel = |x, _| Rgb(if x < 600 { [250, 0, 0] } else { [0, 0, 250] });
    file(RgbImage::from_fn(1200, 900, pixel).into(), format)
}

fn file(image: DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn pixels(picture: &Picture) -> RgbaImage {
    let bytes = BASE64_STANDARD.decode(picture.data.split_once(',').unwrap().1).unwrap();
    image::load_from_memory(&bytes).unwrap().into()
}

/// With an EXIF segment that ends as a thumbnail does.
fn oriented(jpeg: &[u8], orientation: u8) -> Vec<u8> {
    let exif = [
        b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0",
        &[orientation][..],
        &[0; 6],
        b"\xff\xd9",
    ]
    .concat();
    [&jpeg[..2], &[0xff, 0xe1, 0, exif.len() as u8 + 2], &exif, &jpeg[2..]].concat()
}

#[test]
fn each_format_is_copied_small_and_cropped_in_the_middle() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let picture = Picture::read("a", &photo(format)).unwrap();
        assert_eq!((picture.width, picture.height), (720, 540));
        assert_eq!(picture.crop, Crop { x: 90, y: 0, size: 540 });
        assert!(pixels(&picture)[(10, 10)][0] > 200 && pixels(&picture)[(700, 10)][2] > 200);
    }
    let sticker = file(RgbaImage::from_pixel(40, 40, Rgba([9, 9, 9, 0])).into(), ImageFormat::Png);
    assert_eq!(pixels(&Picture::read("a", &sticker).unwrap())[(0, 0)][3], 0);
    let strip = file(RgbImage::new(3000, 1).into(), ImageFormat::Png);
    assert_eq!(Picture::read("a", &strip).unwrap().crop.size, 1);
}

#[test]
fn a_jpeg_is_turned_as_its_exif_says() {
    let jpeg = photo(ImageFormat::Jpeg);
    for (orientation, width, is_red) in
        [(1, 720, true), (3, 720, false), (6, 540, true), (8, 540, false)]
    {
        let picture = Picture::read("a", &oriented(&jpeg, orientation)).unwrap();
        assert_eq!(
            (picture.width, pixels(&picture)[(5, 5)][0] > 200),
            (width, is_red),
            "{orientation}"
        );
    }
    let upright = Picture::read("a", &oriented(&jpeg, 6)).unwrap();
    assert_eq!(upright.crop, Crop { x: 0, y: 60, size: 540 });
}

#[test]
fn what_cannot_be_used_says_why() {
    let jpeg = oriented(&photo(ImageFormat::Jpeg), 1);
    let mut vast = jpeg.clone();
    let size = vast.windows(2).position(|two| two == [0xff, 0xc0]).unwrap() + 5;
    vast[size..size + 4].copy_from_slice(&[0x70, 0, 0x70, 0]);
    let half = |bytes: Vec<u8>| bytes[..bytes.len() / 2].to_vec();
    for (bytes, fault) in [
        (half(jpeg.clone()), Fault::PictureDamaged),
        (half(photo(ImageFormat::Png)), Fault::PictureDamaged),
        (half(photo(ImageFormat::WebP)), Fault::PictureDamaged),
        (vast, Fault::PictureTooLarge),
        (b"\0\0\0\x18ftypheic\0\0\0\0".into(), Fault::Heic),
        (b"GIF89a\x01\0\x01\0".into(), Fault::NotAPicture),
        (Vec::new(), Fault::NotAPicture),
    ] {
        assert_eq!(Picture::read("a", &bytes), Err(fault));
    }
    // A phone's motion photo has its film after the picture.
    assert!(Picture::read("a", &[&jpeg[..], b"ftypmp42\xff\xda"].concat()).is_ok());
}

#[test]
fn an_album_takes_a_picture_once_and_keeps_crops_inside_it() {
    let (mut album, picture) =
        (Album::default(), Picture::read("a", &photo(ImageFormat::Png)).unwrap());
    album.add(picture.clone()).unwrap();
    assert_eq!(album.add(picture), Err(Fault::PictureRepeated));
    album.crop(&[Some(Crop { x: 9000, y: 9000, size: 100 })]);
    assert!(album.is_sound() && album.pictures[0].crop == Crop { x: 620, y: 440, size: 100 });
    album.pictures[0].data = "https://example.com/a.png".into();
    assert!(!album.is_sound());
    album.crop(&[None]);
    assert_eq!(album.pictures, []);
}

#[test]
fn a_phones_wide_colours_are_converted_and_a_broken_profile_is_passed_over() {
    let read = |profile: Vec<u8>| {
        let mut jpeg = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 100);
        encoder.set_icc_profile(profile).unwrap();
        encoder.encode_image(&RgbImage::from_pixel(16, 16, Rgb([200, 80, 60]))).unwrap();
        pixels(&Picture::read("", &jpeg).unwrap()).get_pixel(8, 8).0
    };
    let is_near =
        |got: [u8; 4], wanted: [u8; 3]| got.iter().zip(wanted).all(|(a, b)| a.abs_diff(b) <= 3);
    // From the matrix between the two sets of primaries.
    let converted = read(moxcms::ColorProfile::new_display_p3().encode().unwrap());
    assert!(is_near(converted, [216, 70, 51]), "{converted:?}");
    assert!(is_near(read(b"no profile".to_vec()), [200, 80, 60]));
}
