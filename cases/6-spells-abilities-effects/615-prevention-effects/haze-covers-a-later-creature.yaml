format: 1
id: haze-covers-a-later-creature
title: Ethereal Haze prevents damage from a creature that arrived after it resolved
rules:
  2008-10: ["419.2"]
  2026-04: ["615.1"]
players:
  - name: Alex
    hand: [Ball Lightning]
    battlefield: [3 Mountain]
  - name: Bianca
    hand: [Ethereal Haze]
    battlefield: [Plains]
steps:
  - cast: Ethereal Haze
    by: Bianca
  - resolve: all
  - cast: Ball Lightning
    by: Alex
  - resolve: all
  - attack: {Ball Lightning: Bianca}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Bianca: {life: 20, graveyard: [Ethereal Haze]}
