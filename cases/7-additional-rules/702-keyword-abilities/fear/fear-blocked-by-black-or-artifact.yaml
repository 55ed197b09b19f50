format: 1
id: fear-blocked-by-black-or-artifact
title: Only black or artifact creatures can block a creature with fear
rules:
  2026-04: ["702.36b"]
players:
  - name: Alex
    battlefield: [Severed Legion]
  - name: Bianca
    battlefield: [Grizzly Bears, Scathe Zombies, Ornithopter]
steps:
  - {attack: {Severed Legion: Bianca}, by: Alex}
  - block: {Grizzly Bears: Severed Legion}
    by: Bianca
    no_control: The black and the artifact creature beside it are the control.
    refused: true
  - {block: {Scathe Zombies: Severed Legion, Ornithopter: Severed Legion}, by: Bianca}
  - expect:
      cards: {Scathe Zombies: {blocking: true}, Ornithopter: {blocking: true}}
