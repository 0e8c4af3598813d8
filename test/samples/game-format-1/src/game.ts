export default () => ({ initialize: () => [0, null], update: (state: number) => state, render() {} });
