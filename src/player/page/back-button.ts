// Makes the Back button close what is open. The history holds an entry for each thing that is, and none of ours on the
// bare title screen, so that Back leaves from there.

const depthNow = (): number => Number(history.state?.baize) || 0;

export class BackButton {
  private depth = depthNow();
  private isUnwinding = false;

  constructor(close: () => void) {
    window.addEventListener('popstate', () => {
      const isBack = !this.isUnwinding && depthNow() < this.depth;
      this.depth = depthNow();
      this.isUnwinding = false;
      if (isBack) close();
    });
  }

  /** Entries are added as things open, since a browser skips one that was added with no tap. Spare ones do no harm. */
  expect(open: number): void {
    // The history of a page in a frame belongs to the page around it.
    if (this.isUnwinding || window.top !== window) return;
    if (open === 0 && this.depth > 0) {
      this.isUnwinding = true;
      history.go(-this.depth);
    }
    try {
      while (this.depth < open) history.pushState({ baize: ++this.depth }, '');
    } catch {
      // Some viewers of files keep no history. Every screen has a button of its own.
    }
  }
}
