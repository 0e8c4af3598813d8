// The game's own code makes the whole Game.

export default <Assets, Game>(assets: Assets, own: (assets: Assets) => Game): Game => own(assets);
