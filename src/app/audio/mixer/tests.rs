use super::super::limiter::CEILING;
use super::*;

const RATE: u32 = 48_000;
const EVERYTHING: Mix = Mix { music: 100, effects: 100, playing: Some(Music::Theme), tension: 1.0 };
const EFFECTS: Mix = Mix { playing: None, ..EVERYTHING };

/// The left channel of the next so many hundredths of a second, to the end of a period.
fn render(mixer: &mut Mixer, hundredths: usize) -> Vec<f32> {
    let periods = (10_000 * hundredths).div_ceil(mixer.period().as_micros() as usize);
    (0..periods).flat_map(|_| mixer.render()).map(|[left, _]| left).collect()
}

fn render_until_rest(mixer: &mut Mixer) -> Vec<f32> {
    let mut samples = Vec::new();
    while !mixer.is_resting() {
        samples.extend(render(mixer, 1));
        assert!(samples.len() < 6 * RATE as usize, "the mixer never rests");
    }
    samples
}

fn alone(sounds: &[Sound], mix: Mix) -> Vec<f32> {
    let score = Score::built_in().unwrap();
    let mut mixer = Mixer::new(&score, RATE, mix).unwrap();
    sounds.iter().for_each(|&sound| mixer.play(sound));
    render_until_rest(&mut mixer)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// 1 for the same wave at any volume, and near 0 for unrelated ones.
fn likeness(a: &[f32], b: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}

#[test]
fn every_effect_is_audible_unlimited_and_begins_and_ends_without_a_click() {
    for sound in Sound::iter() {
        let samples = alone(&[sound], EFFECTS);
        assert!((0.03..0.7).contains(&peak(&samples)), "{sound:?} peaks at {}", peak(&samples));
        let onset = samples.iter().position(|&sample| sample != 0.0).unwrap();
        assert!(peak(&samples[onset..onset + 4]) < 0.005, "{sound:?} starts with a click");
        assert!(peak(&samples[samples.len() - 100..]) < SILENCE, "{sound:?} is cut off");
    }
}

#[test]
fn the_room_rings_on_in_stereo_after_a_centred_effect() {
    let score = Score::built_in().unwrap();
    let mut mixer = Mixer::new(&score, RATE, EFFECTS).unwrap();
    mixer.play(Sound::Lock);
    render(&mut mixer, 20);
    let tail = mixer.render();
    let [left, right] = [0, 1].map(|side| tail.map(|frame| frame[side]));
    assert!(peak(&left) > SILENCE && likeness(&left, &right) < 0.99);
}

#[test]
fn no_two_effects_are_alike() {
    let sounds: Vec<Sound> = Sound::iter().chain((2..=11).map(Sound::Combo)).collect();
    let waves: Vec<Vec<f32>> = sounds.iter().map(|&sound| alone(&[sound], EFFECTS)).collect();
    for a in 0..sounds.len() {
        for b in 0..a {
            assert!(likeness(&waves[a], &waves[b]) < 0.9, "{:?} and {:?}", sounds[a], sounds[b]);
        }
    }
}

#[test]
fn the_rarer_a_moment_the_more_there_is_to_hear() {
    use Sound::*;
    let energy = |sounds: &[Sound]| alone(sounds, EFFECTS).iter().map(|sample| sample * sample).sum::<f32>();
    let ladders: [&[&[Sound]]; 7] = [
        &[
            &[Single],
            &[Double],
            &[Triple],
            &[Quad],
            &[Quad, BackToBack],
            &[Single, LongCombo(5)],
            &[Single, PerfectClear],
        ],
        &[&[Triple], &[SpinSingle], &[SpinDouble], &[SpinTriple], &[SpinTriple, BackToBack], &[Single, PerfectClear]],
        &[&[Spin], &[SpinSingle], &[SpinSingle, BackToBack]],
        &[&[SpinDouble], &[SpinDouble, BackToBack], &[Single, LongCombo(11)]],
        &[&[Count], &[Move], &[Single, Combo(4)], &[Quad]],
        &[&[LevelUp], &[Win], &[Record]],
        &[&[Solved], &[RoundWon], &[MatchWon]],
    ];
    for ladder in ladders {
        let energies = Vec::from_iter(ladder.iter().map(|sounds| energy(sounds)));
        assert!(energies.is_sorted(), "{ladder:?}: {energies:?}");
    }
}

#[test]
fn a_tick_of_a_count_is_over_before_the_next() {
    let tick = alone(&[Sound::Count], EFFECTS);
    assert!(peak(&tick[RATE as usize / 14..]) < peak(&tick) / 20.0);
}

#[test]
fn a_very_long_combo_stays_on_the_top_note() {
    assert_eq!(alone(&[Sound::LongCombo(u8::MAX)], EFFECTS), alone(&[Sound::LongCombo(11)], EFFECTS));
}

#[test]
fn nine_moves_at_once_are_heard_as_one() {
    assert_eq!(alone(&[Sound::Move; 9], EFFECTS), alone(&[Sound::Move], EFFECTS));
}

#[test]
fn a_lower_volume_is_quieter_and_only_zero_is_silent() {
    let [none, least, half, full] =
        [0, 1, 50, 100].map(|effects| peak(&alone(&[Sound::Quad], Mix { effects, ..EFFECTS })));
    assert!(none == 0.0 && none < least && least < half && half < full / 2.0);
}

#[test]
fn every_effect_piled_on_the_music_does_not_clip() {
    let score = Score::built_in().unwrap();
    let mut mixer = Mixer::new(&score, RATE, EVERYTHING).unwrap();
    let mut loudest = 0.0_f32;
    for _ in 0..10 {
        Sound::iter().for_each(|sound| mixer.play(sound));
        loudest = (0..30).fold(loudest, |loudest, _| loudest.max(peak(mixer.render().as_flattened())));
    }
    assert!((loudest - CEILING).abs() < 0.001, "the limiter should be reached and hold, but the peak is {loudest}");
}

#[test]
fn stopped_music_fades_rests_and_goes_on_from_its_place() {
    let score = Score::built_in().unwrap();
    let music = Mix { tension: 0.0, ..EVERYTHING };
    let resumed_after = |hundredths| {
        let mut mixer = Mixer::new(&score, RATE, music).unwrap();
        render(&mut mixer, 120);
        mixer.set_mix(Mix { playing: None, ..music });
        assert!(peak(&render_until_rest(&mut mixer)[1000..]) > 0.01, "it should fade, not stop dead");
        render(&mut mixer, hundredths);
        mixer.set_mix(music);
        assert!(!mixer.is_resting());
        render(&mut mixer, 100)
    };
    let from_the_top = render(&mut Mixer::new(&score, RATE, music).unwrap(), 100);
    let resumed = resumed_after(0);
    assert!(likeness(&resumed, &resumed_after(77)) > 0.999);
    assert!(likeness(&resumed, &from_the_top) < 0.5);
}

#[test]
fn one_piece_fades_into_another_and_each_keeps_its_place() {
    let score = Score::built_in().unwrap();
    let playing = |music| Mix { playing: Some(music), tension: 0.0, ..EVERYTHING };
    let undisturbed = |music| render(&mut Mixer::new(&score, RATE, playing(music)).unwrap(), 300);
    let (theme, quick) = (undisturbed(Music::Theme), undisturbed(Music::Quick));
    let heard = |hundredths_away| {
        let mut mixer = Mixer::new(&score, RATE, playing(Music::Theme)).unwrap();
        render(&mut mixer, 120);
        mixer.set_mix(playing(Music::Quick));
        let away = render(&mut mixer, hundredths_away);
        mixer.set_mix(playing(Music::Theme));
        (away, render(&mut mixer, 150).split_off(RATE as usize))
    };
    let ((away, back), (_, back_later)) = (heard(300), heard(411));
    let (twentieth, change, second) = (RATE as usize / 20, RATE as usize * 12 / 10, RATE as usize);
    assert!(likeness(&away[..twentieth], &theme[change..][..twentieth]) > 0.9, "the first should fade, not stop dead");
    assert!(away.chunks(twentieth).all(|part| peak(part) > 0.01), "there should be no silence between them");
    assert!(likeness(&away[2 * second..], &quick[2 * second..]) > 0.999, "the second should be left alone");
    assert!(likeness(&back, &back_later) > 0.99 && likeness(&back, &theme[second..][..back.len()]) < 0.5);
}

#[test]
fn music_started_and_stopped_within_a_period_stays_stopped() {
    let score = Score::built_in().unwrap();
    let mut mixer = Mixer::new(&score, RATE, EFFECTS).unwrap();
    mixer.set_mix(EVERYTHING);
    mixer.set_mix(EFFECTS);
    assert_eq!(peak(&render(&mut mixer, 20)), 0.0);
}

#[test]
fn the_music_keeps_its_place_and_pitch_at_another_sample_rate() {
    let score = Score::built_in().unwrap();
    let heard_after = |first_rate| {
        let mut mixer = Mixer::new(&score, first_rate, Mix { tension: 0.0, ..EVERYTHING }).unwrap();
        render(&mut mixer, 120);
        mixer.set_sample_rate(RATE);
        // Until the notes that were cut have died away in the other too.
        render(&mut mixer, 360);
        render(&mut mixer, 60)
    };
    assert!(likeness(&heard_after(RATE), &heard_after(2 * RATE)) > 0.9);
}
