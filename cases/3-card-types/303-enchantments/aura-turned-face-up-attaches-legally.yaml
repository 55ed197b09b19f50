format: 1
id: aura-turned-face-up-attaches-legally
title: Gift of Doom can't be attached to a creature with protection from black as it is turned face up
rules:
  2026-04: ["303.4k"]
players:
  - name: Alex
    battlefield: [{card: Gift of Doom, face_down: true}, Grizzly Bears, Hill Giant, Gray Ogre, White Knight]
  - name: Bianca
steps:
  - special: Gift of Doom
    by: Alex
    choices:
      - {by: Alex, pick: [Gray Ogre]}
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [White Knight], refused: true}
      - {by: Alex, pick: [Hill Giant]}
  - expect:
      cards: {Gift of Doom: {attached_to: Hill Giant}}
