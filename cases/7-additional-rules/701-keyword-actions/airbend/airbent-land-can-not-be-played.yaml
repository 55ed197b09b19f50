format: 1
id: airbent-land-can-not-be-played
title: An airbent land card can't be played, since airbending only lets a card be cast
rules:
  2026-04: ["701.65a"]
players:
  - name: Alex
    hand: [Airbender's Reversal]
    battlefield: [Dryad Arbor, 2 Plains]
  - name: Bianca
steps:
  - {cast: Airbender's Reversal, by: Alex, modes: [2], targets: [Dryad Arbor], pay: [2 Plains]}
  - resolve: all
  - expect: {cards: {Dryad Arbor: {zone: exile}}}
  - {play: Dryad Arbor, by: Alex, refused: true, no_control: Nothing lets it be played from exile.}
