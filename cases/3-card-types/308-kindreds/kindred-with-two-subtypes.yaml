format: 1
id: kindred-with-two-subtypes
title: Bound in Silence is both a Rebel and an Aura
rules:
  2008-10: ["212.8b"]
  2026-04: ["308.2"]
players:
  - name: Alex
    hand: [Bound in Silence]
    battlefield: [3 Plains]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - cast: Bound in Silence
    by: Alex
    targets: [Hill Giant]
  - resolve: all
  - expect:
      cards:
        Bound in Silence: {attached_to: Hill Giant, subtypes: [Rebel, Aura]}
