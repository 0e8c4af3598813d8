// Reads a QR code by camera, in browsers that have a reader of their own.

const LOOK_MS = 150;

declare const BarcodeDetector: new (options: {
  formats: string[];
}) => {
  detect(video: HTMLVideoElement): Promise<{ rawValue: string }[]>;
};

export const canScan = (): boolean =>
  typeof BarcodeDetector === 'function' && 'getUserMedia' in (navigator.mediaDevices ?? {});

/** Shows the camera in `video` until a code is seen. `done` gets nothing if there is no camera. Gives a way to stop. */
export function scan(video: HTMLVideoElement, done: (text: string | undefined) => void): () => void {
  let camera: MediaStream | undefined;
  let isStopped = false;

  function stop(): void {
    isStopped = true;
    for (const track of camera?.getTracks() ?? []) track.stop();
  }

  function finish(text?: string): void {
    if (isStopped) return;
    stop();
    done(text);
  }

  function look(detector: InstanceType<typeof BarcodeDetector>): void {
    if (isStopped) return;
    const again = () => setTimeout(() => look(detector), LOOK_MS);
    detector.detect(video).then(
      ([found]) => (found ? finish(found.rawValue) : again()),
      (error: Error) => (error.name === 'NotSupportedError' ? finish() : again()),
    );
  }

  Promise.resolve()
    .then(() => navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment' } }))
    .then((stream) => {
      camera = stream;
      if (isStopped) return stop();
      video.muted = true;
      video.setAttribute('playsinline', '');
      video.srcObject = stream;
      return video.play().then(() => look(new BarcodeDetector({ formats: ['qr_code'] })));
    })
    .catch(() => finish());
  return stop;
}
