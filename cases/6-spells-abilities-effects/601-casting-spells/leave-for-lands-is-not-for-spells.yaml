format: 1
id: leave-for-lands-is-not-for-spells
title: Leave to play lands from the graveyard gives no leave to cast a spell from it
rules:
  2026-04: ["601.3"]
players:
  - name: Alex
    graveyard: [{card: Memnite, as: buried}, Forest]
    hand: [{card: Memnite, as: held}]
    battlefield: [Icetill Explorer]
  - {name: Bianca}
steps:
  - {cast: buried, by: Alex, refused: true}
  - {cast: held, by: Alex}
  - expect: {cards: {held: {zone: stack}}}
