format: 1
id: new-object-gives-a-new-once-a-turn-leave
title: A permanent that lets one spell be cast each turn allows another after it has left and come back
rules:
  2026-04: ["601.3", "400.7"]
players:
  - name: Alex
    battlefield: [{card: "Danitha, New Benalia's Light", as: danitha}, 3 Plains]
    hand: [Cloudshift]
    graveyard: [Bonesplitter, Short Sword]
  - name: Bianca
steps:
  - {cast: Bonesplitter, by: Alex}
  - resolve: all
  - {cast: Short Sword, by: Alex, refused: true}
  - {cast: Cloudshift, by: Alex, targets: [danitha]}
  - resolve: all
  - {cast: Short Sword, by: Alex}
  - expect: {cards: {Short Sword: {zone: stack}}}
