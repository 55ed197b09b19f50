format: 1
id: only-the-battlefield-holds-permanents
title: "\"Target permanent\" can be a land on the battlefield, but not a creature spell or a card in a graveyard"
rules:
  2026-04: ["403.3"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest, Mountain]
    graveyard: [Hill Giant]
  - name: Bianca
    hand: [Boomerang]
    battlefield: [2 Island]
steps:
  - {cast: Grizzly Bears, by: Alex, pay: [2 Forest]}
  - {cast: Boomerang, by: Bianca, targets: [Grizzly Bears], refused: true}
  - {cast: Boomerang, by: Bianca, targets: [Hill Giant], refused: true}
  - {cast: Boomerang, by: Bianca, targets: [Mountain]}
  - resolve: top
  - expect:
      cards: {Mountain: {zone: hand}}
