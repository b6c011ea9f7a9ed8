too-many-taps = Das geht mir zu schnell. Warte bitte eine Minute und tippe dann noch einmal.
