format: 1
id: lapsed-duration-can-not-revive-itself
title: An effect whose duration is already over does nothing, even if it would make its own condition true
rules:
  2026-04: ["611.2b"]
notes: Silumgar's trigger targets Silumgar, and Bianca takes it in response. Alex no longer controls it, so he does not get it back.
players:
  - name: Alex
    hand: [Dragonlord Silumgar]
    battlefield: [5 Island, Swamp]
  - name: Bianca
    hand: [Ray of Command]
    battlefield: [4 Island]
steps:
  - {cast: Dragonlord Silumgar, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Dragonlord Silumgar], if_asked: true}]}
  - {cast: Ray of Command, by: Bianca, targets: [Dragonlord Silumgar]}
  - resolve: all
  - expect:
      cards: {Dragonlord Silumgar: {controller: Bianca, tapped: false}}
