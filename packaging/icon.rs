//! The window's own icon, painted afresh at each size.

use minofall::app::draw::logo;

use crate::Result;

pub fn png(size: u16) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.into(), size.into());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Best);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&logo::icon(size.into()))?;
    writer.finish()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_has_the_pixels_of_the_window_icon() {
        let file = png(32).unwrap();
        let mut pixels = vec![0; 32 * 32 * 4];
        png::Decoder::new(&file[..]).read_info().unwrap().next_frame(&mut pixels).unwrap();
        assert_eq!(pixels, logo::icon(32));
    }
}
