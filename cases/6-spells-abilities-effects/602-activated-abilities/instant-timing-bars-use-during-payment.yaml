format: 1
id: instant-timing-bars-use-during-payment
title: "Lion's Eye Diamond skips the stack, but cannot be activated while a spell is being paid for"
rules:
  2026-04: ["602.5e", "605.1"]
players:
  - name: Alex
    battlefield: [Lion's Eye Diamond, 2 Mountain]
    graveyard: [Firebolt]
  - name: Bianca
steps:
  - cast: Firebolt
    by: Alex
    targets: [Bianca]
    using: flashback
    pay: [2 Mountain, {mana: R, from: Lion's Eye Diamond}]
    refused: true
  - {tap_for_mana: Lion's Eye Diamond, by: Alex, mana: RRR}
  - expect: {game: {stack: 0}, players: {Alex: {mana: RRR}}}
  - {cast: Firebolt, by: Alex, targets: [Bianca], using: flashback}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}}
