format: 1
name: Overgrown Tomb
types: [Land]
subtypes: [Swamp, Forest]
text: |-
  As this land enters, you may pay 2 life. If you don't, it enters tapped.
