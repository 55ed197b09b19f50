format: 1
id: lapsed-duration-can-not-revive-itself
title: An effect whose duration is already over does nothing, even if it would make its own condition true
rules:
  2026-04: ["611.2b"]
notes: Olivia's ability targets Olivia, and Bianca takes her in response. Alex no longer controls her, so he does not get her back.
players:
  - name: Alex
    battlefield: [Olivia Voldaren, 5 Swamp]
  - name: Bianca
    hand: [Grab the Reins]
    battlefield: [4 Mountain]
steps:
  - {activate: Olivia Voldaren, by: Alex, ability: Gain control, targets: [Olivia Voldaren]}
  - {cast: Grab the Reins, by: Bianca, modes: [1], targets: [Olivia Voldaren], choices: [{by: Bianca, accept: false, if_asked: true}]}
  - resolve: all
  - expect:
      cards: {Olivia Voldaren: {controller: Bianca}}
